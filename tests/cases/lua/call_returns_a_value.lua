local function gives(value, type) return Call(function() return value end).Returns(type) end
On.Ready().Do(Debug.Log(
  gives(2, "number") * 3, gives("a", "text"), gives(true, "bool"), gives({ x = 1, y = 2 }, "vector2"),
  gives(nil, "object"), Call(function(self) return self end).Returns("object"),
  Call(function() return Vector2(3, 4) end).Returns("vector2").Length()
))
--> 6atrue(1, 2)noneMain5
