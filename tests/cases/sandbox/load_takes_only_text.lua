print(load("return 1 + 1")(), (select(2, load("\27Lua", "x", "b")):find("binary chunk")) ~= nil)
--> 2	true
