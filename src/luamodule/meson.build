# The `ondo` module for a host's own Lua.
