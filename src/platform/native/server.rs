//! The room's listening socket, with its bounds on connections and on time.

mod routes;

use std::{
    collections::HashMap,
    io,
    net::{IpAddr, SocketAddr, TcpListener},
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpSocket, TcpStream},
    sync::oneshot,
    task::JoinSet,
    time,
};

use crate::platform::{Call, Door};
use routes::Routes;

/// The same port each time lets a device find what it has stored. The next are tried if it is taken.
const PORTS: [u16; 4] = [7777, 7778, 7779, 0];

/// The most connections at a time: in all, and from one device. Each carries one request.
const MOST_CONNECTIONS: usize = 900;
const MOST_FROM_ONE: usize = 64;

/// How long a request's head may take, and then the whole of it: a class may be fetching the site at once.
const HEAD_TIME: Duration = Duration::from_secs(5);
const WHOLE_TIME: Duration = Duration::from_mins(5);

const MOST_HEAD_BYTES: usize = 16 << 10;

/// The pause after the system has refused a connection, as it does when it is out of files.
const REFUSAL_PAUSE: Duration = Duration::from_millis(50);

struct Server {
    url: String,
    short_url: String,
    calls: mpsc::Receiver<Call>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// This computer's addresses on its networks, the likeliest first.
pub fn addresses() -> Vec<String> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| {
        interface.ip().is_ipv4() && !interface.is_loopback() && interface.is_oper_up()
    });

    // Containers, virtual machines and VPNs have networks of their own, which no tablet is on.
    let is_virtual = |name: &str| {
        [
            "docker",
            "br-",
            "veth",
            "virbr",
            "vmnet",
            "vbox",
            "tun",
            "utun",
            "wg",
            "vEthernet",
        ]
        .iter()
        .any(|start| name.starts_with(start))
    };
    interfaces.sort_by_key(|interface| (is_virtual(&interface.name), interface.is_link_local()));
    interfaces
        .iter()
        .map(|interface| interface.ip().to_string())
        .collect()
}

/// Serves these files, by their names, at one address: `IP` or `IP:PORT`.
pub fn open_door(address: &str, files: Vec<(String, Vec<u8>)>) -> io::Result<Box<dyn Door>> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let listener = runtime.block_on(async { bind(address) })?;
    let place = listener.local_addr()?;

    let (calls_in, calls) = mpsc::channel();
    let routes = Arc::new(Routes::new(files, calls_in));
    let (url, short_url) = (
        format!("http://{place}/{}/", routes.secret),
        format!("{place}/{}", routes.code),
    );

    let (stop, stopped) = oneshot::channel();
    let thread = thread::Builder::new().spawn(move || {
        runtime.block_on(async {
            tokio::select! {
                outcome = accept_all(listener, routes) => log::error!("the room cannot listen: {outcome:?}"),
                _ = stopped => {}
            }
        });
    })?;
    Ok(Box::new(Server {
        url,
        short_url,
        calls,
        running: Some((stop, thread)),
    }))
}

fn bind(address: &str) -> io::Result<TcpListener> {
    let places: Vec<SocketAddr> = match (address.parse::<SocketAddr>(), address.parse::<IpAddr>()) {
        (Ok(place), _) => vec![place],
        (_, Ok(ip)) => PORTS
            .iter()
            .map(|&port| SocketAddr::new(ip, port))
            .collect(),
        _ => return Err(io::ErrorKind::InvalidInput.into()),
    };
    // It must listen on the address that it shows, and never on all of them.
    if places[0].ip().is_unspecified() {
        return Err(io::ErrorKind::InvalidInput.into());
    }

    let mut outcome = Err(io::ErrorKind::AddrInUse.into());
    for place in places {
        outcome = outcome.or_else(|_: io::Error| listen_at(place));
    }
    outcome
}

/// The standard library's queue of waiting connections is too short for a year group that joins at once.
fn listen_at(place: SocketAddr) -> io::Result<TcpListener> {
    let socket = if place.is_ipv4() {
        TcpSocket::new_v4()?
    } else {
        TcpSocket::new_v6()?
    };
    // On Windows this would let another program take the port as well.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(place)?;
    socket.listen(MOST_CONNECTIONS as u32)?.into_std()
}

async fn accept_all(listener: TcpListener, routes: Arc<Routes>) -> io::Result<()> {
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let mut connections = JoinSet::new();
    let mut open: HashMap<IpAddr, usize> = HashMap::new();

    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            time::sleep(REFUSAL_PAUSE).await;
            continue;
        };
        while let Some(Ok(ended)) = connections.try_join_next() {
            open.entry(ended).and_modify(|count| *count -= 1);
        }
        open.retain(|_, count| *count > 0);

        // This computer may stand for many devices, as it does behind a proxy.
        let from_peer = open.entry(peer.ip()).or_default();
        if connections.len() < MOST_CONNECTIONS
            && (*from_peer < MOST_FROM_ONE || peer.ip().is_loopback())
        {
            *from_peer += 1;
            connections.spawn(serve(stream, peer.ip(), Arc::clone(&routes)));
        }
    }
}

async fn serve(stream: TcpStream, peer: IpAddr, routes: Arc<Routes>) -> IpAddr {
    let service =
        service_fn(|request| async { Ok::<_, io::Error>(routes.answer(peer, request).await) });
    let mut builder = http1::Builder::new();
    builder
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .max_buf_size(MOST_HEAD_BYTES)
        .keep_alive(false);

    // A device that goes away is no fault of the room's.
    _ = time::timeout(
        WHOLE_TIME,
        builder.serve_connection(TokioIo::new(stream), service),
    )
    .await;
    peer
}

impl Door for Server {
    fn url(&self) -> &str {
        &self.url
    }

    fn short_url(&self) -> &str {
        &self.short_url
    }

    fn calls(&self) -> Vec<Call> {
        self.calls.try_iter().collect()
    }
}

impl Drop for Server {
    /// It waits for the thread, so that the port is shut once the room is.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

#[cfg(test)]
pub mod tests {
    use std::{
        io::{Read, Write},
        net::TcpStream,
    };

    /// Whether the port of an address with a path takes a connection.
    pub fn is_listening(short_url: &str) -> bool {
        TcpStream::connect(short_url.split('/').next().unwrap()).is_ok()
    }

    /// Sends a request on a thread of its own, whose answer is the status and the body.
    pub fn request(
        url: &str,
        method: &str,
        body: Vec<u8>,
    ) -> std::thread::JoinHandle<(u16, String)> {
        let (host, path) = url.trim_start_matches("http://").split_once('/').unwrap();
        let mut stream = TcpStream::connect(host).unwrap();
        let head = format!(
            "{method} /{path} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );

        std::thread::spawn(move || {
            // The room may answer, and hang up, before all of an oversized body has gone.
            _ = stream.write_all(&[head.as_bytes(), &body].concat());
            let mut response = Vec::new();
            _ = stream.read_to_end(&mut response);

            let response = String::from_utf8_lossy(&response);
            let (head, body) = response.split_once("\r\n\r\n").unwrap_or_default();
            (
                head.get(9..12).map_or(0, |status| status.parse().unwrap()),
                body.to_owned(),
            )
        })
    }

    /// Opens a connection that says a little and then nothing.
    pub fn stall(short_url: &str, start: &str) -> TcpStream {
        let mut stream = TcpStream::connect(short_url.split('/').next().unwrap()).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    }
}
