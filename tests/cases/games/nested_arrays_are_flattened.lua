local function say(word) return { Debug.Log(word), {} } end
On.Ready().Do({ say "a", { say "b" } }, For(1).Do { { say "c" } }, If(Time.Tick().Is(0)).Then({}, say "d"))
--> a
--> b
--> c
--> d
