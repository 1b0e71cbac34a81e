--! ticks 34
Script("Sleeper", function()
  Var.delay = 100
  On.After(Var.delay).Do(Debug.Log(Time.Tick(), ": ", Object.Self().Id()))
end)
GVar.all = List("object", 200)
local function sleeper(id) return GVar.all.At(id - 1) end
local function at(tick, ...) return On.After(tick / 60).Do(...) end
On.Ready().Do(For(200).Do(GVar.all.Append(Prefab.Instantiate("Sleeper"))))

-- The last object fills a hole among others that are not due for long.
at(1, sleeper(201).Var.delay.Set(6 / 60))
at(4, Object.Destroy(sleeper(2)))
--> 6: 201

-- Undo and redo change a delay.
at(7, sleeper(70).Var.delay.Set(12 / 60), History.Record("later").Do(sleeper(70).Var.delay.Set(100)))
at(10, History.Undo())
--> 12: 70
at(13, History.Record("sooner").Do(sleeper(140).Var.delay.Set(19 / 60)), History.Undo())
at(17, History.Redo())
--> 19: 140

-- Undo brings an object back, overdue.
at(20, sleeper(5).Var.delay.Set(22 / 60), History.Record("gone").Do(Object.Destroy(sleeper(5))))
at(24, History.Undo())
--> 25: 5

-- One that was disabled when it came due fires once it is enabled.
at(26, sleeper(71).Var.delay.Set(0), Object.Disable(sleeper(71)))
at(29, Object.Enable(sleeper(71)))
--> 29: 71

-- A new object joins the last rows.
at(32, Prefab.Instantiate("Sleeper").With { delay = 2 / 60 })
--> 34: 202
