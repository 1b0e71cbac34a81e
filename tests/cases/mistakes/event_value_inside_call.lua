--! stderr main.lua:2: warning: Event.Amount() reads zero inside Call; pass it to Call as an argument
On.DamageTaken().Do(Call(function(self) print(self.Get(Event.Amount())) end))
On.Ready().Do(Object.Damage(Object.Self(), 5))
--> 0
