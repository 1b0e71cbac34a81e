--! ticks 8
Script("Strip", function() Build.Part() end)
local tell = { Wait(0), Debug.Log(Target.CorrectCount(), " ", Target.ExtraCount(), " ", Target.IsComplete()) }
On.Ready().Do(
  Prefab.Instantiate("Strip").Into(Var.strip), Target.Capture(), Wait(0), tell,
  Object.Disable(Var.strip), tell,
  Object.Enable(Var.strip), tell,
  Object.Disable(Var.strip), Target.Capture(), tell,
  Object.Enable(Var.strip), tell)
--> 1 0 true
--> 0 1 false
--> 1 0 true
--> 1 0 true
--> 0 1 false
