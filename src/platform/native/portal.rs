//! Whether a Linux desktop is dark. winit does not say, and the desktop portal does.

use eframe::egui::{Context, Theme};
use futures_lite::StreamExt;
use zbus::{
    Connection, Proxy,
    zvariant::{OwnedValue, Value},
};

use super::threads;

const NAMESPACE: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";

/// Follows the desktop on a thread of its own. With no portal, the theme stays light.
pub fn follow_theme(ctx: Context) {
    threads::detach(move || {
        if let Err(error) = pollster::block_on(listen(&ctx)) {
            log::debug!("the desktop's theme is not known: {error}");
        }
    });
}

async fn listen(ctx: &Context) -> zbus::Result<()> {
    let session = Connection::session().await?;
    let portal = Proxy::new(
        &session,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;

    // Listening starts before the first reading, so that no change falls between them.
    let mut changes = portal
        .receive_signal_with_args("SettingChanged", &[(0, NAMESPACE), (1, KEY)])
        .await?;
    let first: OwnedValue = portal.call("Read", &(NAMESPACE, KEY)).await?;
    apply(ctx, &first);

    while let Some(change) = changes.next().await {
        let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
        apply(ctx, &scheme);
    }
    Ok(())
}

fn apply(ctx: &Context, scheme: &Value<'_>) {
    const PREFERS_DARK: u32 = 1;

    let theme = match scheme {
        // `Read` wraps its answer twice.
        Value::Value(inner) => return apply(ctx, inner),
        Value::U32(PREFERS_DARK) => Theme::Dark,
        _ => Theme::Light,
    };
    ctx.options_mut(|options| options.fallback_theme = theme);
    ctx.request_repaint();
}
