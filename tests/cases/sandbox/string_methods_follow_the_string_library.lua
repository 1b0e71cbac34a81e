rawset(string, "shout", function(text) return text:upper() .. "!" end)
print(("hi"):shout())
--> HI!
