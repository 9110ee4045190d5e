//! What the room answers, and to whom. Without its secret there is nothing.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, PoisonError, mpsc},
    time::Duration,
};

use axum::{
    body::{Body, Bytes, to_bytes},
    http::{Method, Request, StatusCode, header},
    response::{IntoResponse, Response},
};
use hyper::body::Incoming;
use rand::seq::IndexedRandom;
use tokio::{sync::oneshot, time};

use crate::platform::{Call, threads};

/// The characters of the secret and the code. None looks like another, and with no vowels they spell nothing.
const CHARACTERS: &[u8] = b"bcdfghjkmnpqrstvwxz2346789";
const SECRET_LENGTH: usize = 26;
const CODE_LENGTH: usize = 6;

/// The wrong codes after which no code works: from one device, and from all.
const MOST_WRONG_FROM_ONE: usize = 10;
const MOST_WRONG: usize = 300;

const MOST_BODY_BYTES: usize = 128 << 10;
const BODY_TIME: Duration = Duration::from_secs(5);

pub struct Routes {
    pub secret: String,
    pub code: String,
    files: HashMap<String, Bytes>,
    calls: mpsc::Sender<Call>,
    wake: Box<dyn Fn() + Send + Sync>,
    wrong_codes: Mutex<Vec<IpAddr>>,
}

fn random_text(length: usize) -> String {
    (0..length)
        .filter_map(|_| CHARACTERS.choose(&mut rand::rng()))
        .map(|&byte| char::from(byte))
        .collect()
}

impl Routes {
    pub fn new(files: Vec<(String, Vec<u8>)>, calls: mpsc::Sender<Call>) -> Self {
        Self {
            secret: random_text(SECRET_LENGTH),
            code: random_text(CODE_LENGTH),
            files: files
                .into_iter()
                .map(|(name, bytes)| (name, bytes.into()))
                .collect(),
            calls,
            wake: Box::new(threads::waker()),
            wrong_codes: Mutex::default(),
        }
    }

    pub async fn answer(&self, peer: IpAddr, request: Request<Incoming>) -> Response {
        let (head, body) = request.into_parts();
        let path = head.uri.path().trim_start_matches('/');

        let response = match (head.method, path.split_once('/')) {
            (Method::POST, Some((secret, "call"))) if secret == self.secret => {
                self.call(body).await
            }
            (Method::GET, Some((secret, name))) if secret == self.secret => self.file(name),
            (Method::GET, None | Some((_, ""))) => self.by_code(peer, path.trim_end_matches('/')),
            _ => StatusCode::NOT_FOUND.into_response(),
        };
        (
            [
                (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
                (header::REFERRER_POLICY, "no-referrer"),
                (header::X_FRAME_OPTIONS, "DENY"),
            ],
            response,
        )
            .into_response()
    }

    /// A name is only ever looked up among the files in memory, so no path reaches the disk.
    fn file(&self, name: &str) -> Response {
        let (name, kind, keeping) = match name {
            "" | "index.html" => ("index.html", "text/html; charset=utf-8", "no-store"),
            name => (name, "application/octet-stream", "private, max-age=86400"),
        };
        match self.files.get(name) {
            Some(bytes) => (
                [
                    (header::CONTENT_TYPE, kind),
                    (header::CACHE_CONTROL, keeping),
                ],
                bytes.clone(),
            )
                .into_response(),
            None => StatusCode::NOT_FOUND.into_response(),
        }
    }

    fn by_code(&self, peer: IpAddr, typed: &str) -> Response {
        if typed.len() != CODE_LENGTH {
            return StatusCode::NOT_FOUND.into_response();
        }

        let mut wrong = self
            .wrong_codes
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if wrong.len() >= MOST_WRONG
            || wrong.iter().filter(|&&earlier| earlier == peer).count() >= MOST_WRONG_FROM_ONE
        {
            return StatusCode::TOO_MANY_REQUESTS.into_response();
        }
        if !typed.eq_ignore_ascii_case(&self.code) {
            wrong.push(peer);
            return StatusCode::NOT_FOUND.into_response();
        }
        (
            StatusCode::SEE_OTHER,
            [(header::LOCATION, format!("/{}/", self.secret))],
        )
            .into_response()
    }

    async fn call(&self, body: Incoming) -> Response {
        let body = match time::timeout(BODY_TIME, to_bytes(Body::new(body), MOST_BODY_BYTES)).await
        {
            Ok(Ok(bytes)) => bytes.to_vec(),
            Ok(Err(_)) => return StatusCode::PAYLOAD_TOO_LARGE.into_response(),
            Err(_) => return StatusCode::REQUEST_TIMEOUT.into_response(),
        };

        let (reply, replied) = oneshot::channel();
        _ = self.calls.send(Call {
            body,
            reply: Box::new(|answer| _ = reply.send(answer)),
        });
        (self.wake)();

        match replied.await {
            Ok(answer) => (
                [
                    (header::CONTENT_TYPE, "application/json"),
                    (header::CACHE_CONTROL, "no-store"),
                ],
                answer,
            )
                .into_response(),
            Err(_) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
        }
    }
}
