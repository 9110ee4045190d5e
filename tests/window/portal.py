#!/usr/bin/env python3
"""A stand-in for the desktop portal's settings. It prefers dark, and turns light on SIGUSR1."""

import importlib
import signal

# Debian's python3-gi has no type stubs.
Gio = importlib.import_module("gi.repository.Gio")
GLib = importlib.import_module("gi.repository.GLib")
PATH, INTERFACE = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
XML = f"""<node><interface name="{INTERFACE}"><method name="Read">
<arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="v" direction="out"/>
</method></interface></node>"""

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
dark = GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", 1))])
light = GLib.Variant("(ssv)", ["org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 2)])
bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(XML).interfaces[0], lambda *call: call[-1].return_value(dark))
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", Gio.BusNameOwnerFlags.NONE)
GLib.unix_signal_add(0, signal.SIGUSR1, lambda: bus.emit_signal(None, PATH, INTERFACE, "SettingChanged", light))
GLib.MainLoop().run()
