local greet, target = Inject("greet"), Inject("target")
On.Ready().Do(Call(function(self, hp)
  self.Do(greet, target.Set(self), Debug.Log(Inject("target"), " ", Inject("twice").Run(hp)))
end, Inject("hp")), Call(Inject("function")))
Provide("hp", 7)
Provide("greet", { Debug.Log("hello") })
Provide("function", function() print("plain Lua") end)
Provide("twice", Routine("Twice(number x) -> number", Return(2 * Routine.Arg.x)))
Anchor("target")
--> hello
--> Main 14
--> plain Lua
