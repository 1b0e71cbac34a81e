--! ticks 2
--! at 2 reload next version/main.lua
On.Update().Do(Debug.Log(require "words"))
--> hello
--> hello again
--! file words.lua
return "hello"
--! file next version/main.lua
On.Update().Do(Debug.Log(require "words", " again"))
