-- Each Inject is built before its Provide has run.
Script("Orc", function()
  Var.hp = Inject("hp")
  On.Ready().Do(Inject("greet"), Debug.Log(Var.hp, " ", Inject("hp").Add(1), " ", Inject("tuning").speed))
end)
On.Ready().Do(Prefab.Instantiate(Inject("enemy")), ForEach(Inject("tuning").waves).Do(Debug.Log("wave ", Loop.Item())))
On.Update().Do(Inject("score").Add(Inject("bonus")), Debug.Log(GVar.score, " ", Object.Count(Inject("enemy"))))

GVar.score = 0
Provide("score", GVar.score)
Provide("bonus", Inject("hp") * Time.Tick())
Provide("hp", 7)
Provide("polite", true)
Provide("enemy", "Orc")
Provide("greet", { Debug.Log("I am ", Inject("enemy")), If(Inject("polite")).Then(Debug.Log("hello")) })
Provide("tuning", { speed = Inject("hp"), waves = { 3, 4 } })
Provide("never used", Debug.Log("no error, and not run"))
--! ticks 2
--> wave 3
--> wave 4
--> I am Orc
--> hello
--> 7 8 7
--> 7 1
--> 21 1
