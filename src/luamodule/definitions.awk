# Makes the module's LuaLS definitions from its Lua: the types, and the public functions without their bodies.
BEGIN { print "---@meta ondo" }

/^---@field _/ { next }
/^---/ { comment = comment $0 "\n"; next }

/^function (ondo\.|World:|Object:|Call:)[a-z]/ {
  printf "\n%s%s end\n", comment, substr($0, 1, index($0, ")"))
  comment = ""
}

comment ~ /---@(class|alias) / && comment !~ /ondo\.private/ {
  if ($1 != "local") printf "\n%s", comment
  else if (!declared[$2]++) printf "\n%slocal %s = {}\n", comment, $2
  else if (comment ~ /@field/) printf "\n%s", comment
}

{ comment = "" }

END { print "\nreturn ondo" }
