//! How one node of a search leads to the next.

use super::{
    board::{Board, Id, Node, Split},
    hash::scatter,
};

/// The work of splitting a node, for each of its secrets.
pub const SPLIT_WORK: u64 = 8;

/// A node's key in the cache: a hash of its secrets, its allowance and hard mode's demands.
pub fn key_of(node: &Node<'_>) -> u128 {
    // The shift keeps the allowance from being taken for a secret.
    let allowance = scatter(u64::from(node.left) << 40);
    let start = allowance ^ node.path_state.required.fingerprint();
    node.secrets.iter().fold(start, |key, &secret| {
        key.wrapping_add(scatter(secret.into()))
    })
}

/// The node for one of the groups that `guess` splits `node` into.
pub fn child<'a>(
    board: &dyn Board,
    node: &Node<'_>,
    guess: Id,
    split: &'a Split,
    group: usize,
) -> Node<'a> {
    let secrets = &split.secrets[split.groups[group].range.clone()];
    Node {
        secrets,
        left: split.groups[group].left,
        path_state: board.follow(&node.path_state, guess, secrets[0]),
    }
}

/// The secret that the guess itself found: the one that the node has and the split lacks.
pub fn won_outright(node: &Node<'_>, split: &Split) -> Option<Id> {
    if split.secrets.len() >= node.secrets.len() {
        return None;
    }

    // Every other secret is on both sides, and cancels out.
    let xor = |secrets: &[Id]| secrets.iter().fold(0, |xor, &secret| xor ^ secret);
    Some(xor(node.secrets) ^ xor(&split.secrets))
}
