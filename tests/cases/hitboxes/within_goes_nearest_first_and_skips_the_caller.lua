Tag("Thing")
Script("Rock", function() Tag("Thing") end)
local function rock(x, y) return Prefab.Instantiate("Rock").At(Vector2(x, y)) end
On.Ready().Do(rock(3, 4), rock(0, 2), rock(2, 0), rock(1, 0), rock(5, 0.1))
local near = Object.Within("Thing", 5)
On.Update().Do(ForEach(near).Do(Debug.Log(Loop.Item().Position())), Debug.Log(near.Count(), " ", near.First().Id()))
--> (1, 0)
--> (0, 2)
--> (2, 0)
--> (3, 4)
--> 4 5
