--! exit 1
--! stderr main.lua:5: error: Heal (potion.json: effect) needs 'amount'
Routine("Heal(number amount)", Debug.Log(Routine.Arg.amount))
Data.Type("Potion", { fields = { effect = { type = "callback" } } })
On.Ready().Do(Data.Load("potion.json", "Potion").effect.Run())
--! file potion.json
{ "effect": "Heal" }
