--! ticks 42
--! resume 20
-- A pass reads only the floors of a crowd that sleeps. Each change comes alone, so none wakes the pass for another.
-- No handler that runs on every tick may write a period, since that alone would have the floors forgotten.
local mood
Script("Sleeper", function()
  Var.delay, Var.period = 100, 100
  local function say(what) return Debug.Log(Time.Tick(), ": ", what, " ", Object.Self().Id()) end
  On.After(Var.delay).Do(say("after"))
  On.Every(Var.period).Do(say("every"), Var.period.Set(100))
  On.After(GVar.delay).Do(If(Object.Self().Id().Is(100)).Then(say("global")))
  On.Message("Hurry").Do(Var.delay.Set(0))
  On.Message("Roll").Do(If(Object.Self().Id().Is(65)).Then(Var.delay.Set(0)))
  On.Message("Nap").Restart().Do(Wait(Message.Arg.seconds), say("woke"))
  mood = StateMachine("Mood")
  mood.State("Calm")
  mood.State("Cross").Enter(Wait(2 / 60), say("cross"))
  On.Message("Vex").Do(mood.Switch("Cross"))
  Var.isPoked = false
  On.LateUpdate().Do(If(Var.isPoked).Then(Var.isPoked.Set(false), Call(function(self) self.Var.delay = 0 end)))
end)
GVar.delay, GVar.all = 100, List("object", 200)

local function sleeper(id) return GVar.all.At(id - 1) end
local function at(tick, ...) return On.After(tick / 60).Do(...) end
On.Ready().Do(For(200).Do(GVar.all.Append(Prefab.Instantiate("Sleeper"))))
at(3, Message.Broadcast("Roll"))
at(6, sleeper(66).Var.delay.Set(0))
at(9, sleeper(129).Do(Var.period.Divide(1000)))
at(12, Call(function(_, other) other.Var.delay = 0 end, sleeper(2)))
at(15, sleeper(201).Var.isPoked.Set(true))
at(18, Message.Send(sleeper(130), "Hurry"))
at(21, Prefab.Instantiate("Sleeper").With { delay = 2 / 60 })
at(25, GVar.delay.Set(0))
at(26, Message.Send(sleeper(3), "Nap", { seconds = 100 }))
at(29, Message.Send(sleeper(3), "Nap", { seconds = 2 / 60 }))
at(33, Message.Send(sleeper(70), "Vex"))
at(38, sleeper(140).Do(mood.Switch("Cross")))
--> 4: after 65
--> 6: after 66
--> 9: every 129
--> 12: after 2
--> 16: after 201
--> 19: after 130
--> 23: after 202
--> 25: global 100
--> 31: woke 3
--> 35: cross 70
--> 40: cross 140
