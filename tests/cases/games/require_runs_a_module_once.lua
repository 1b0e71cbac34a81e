local tools = require "kit.tools"
print(tools == require "kit.tools", (require "kit"))
On.Ready().Do(tools.greet("you"))
--> tools
--> true	init
--> hello you
--! file kit/tools.lua
print("tools")
return { greet = function(who) return Debug.Log("hello ", who) end }
--! file kit/init.lua
return "init"
