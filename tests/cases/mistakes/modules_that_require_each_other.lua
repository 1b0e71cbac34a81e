--! exit 1
--! stderr b.lua:1: error: the module 'a' requires itself
require "a"
--! file a.lua
require "b"
--! file b.lua
require "a"
