--! stderr main.lua:14: warning: 'Zone' has no Body, so this On.CollisionEnter never runs
--! stderr main.lua:15: warning: 'Zone' has no Body, so Physics.AddImpulse does nothing
--! stderr main.lua:15: warning: 'Zone' has no Body, so Physics.Velocity reads zero
--! stderr main.lua:21: warning: 'Zone' has no Body, so this On.Collision never runs
--! stderr main.lua:22: warning: 'Lift' and 'Lift' both have a Body, so this On.TriggerEnter never runs
--! stderr main.lua:23: warning: the Body of 'Lift' is kinematic, so Physics.AddForce does nothing
--! stderr main.lua:24: warning: the Body of 'Lift' has fixedRotation, so Physics.SetSpin does nothing
--! stderr main.lua:25: warning: the Var.damage of 'Lift' is not a number
--! stderr main.lua:28: warning: the Body of 'Main' is static, so Physics.SetVelocity does nothing
--! stderr main.lua:29: warning: 'Main' has no Hitbox, so this On.CollisionExit never runs
--! stderr main.lua:30: warning: this object has no Body, so Physics.AddForce does nothing
Script("Zone", function()
  Hitbox.Circle(1)
  On.CollisionEnter().Do(Debug.Log("never"))
  On.Ready().Do(Physics.AddImpulse(1, 1), Debug.Log(Physics.Velocity()))
end)
Script("Lift", function()
  Hitbox.Circle(1)
  Body { type = "kinematic", fixedRotation = true }
  Var.damage = "much"
  On.Collision().With("Zone").Do(Debug.Log("never"))
  On.TriggerEnter().With("Lift").Do(Debug.Log("never"))
  On.Ready().Do(Physics.AddForce(1, 1))
  On.Ready().Do(Physics.SetSpin(1))
  On.Collision().Do(Debug.Log(Collision.Damage()))
end)
Body { type = "static" }
On.Ready().Do(Physics.SetVelocity(1, 1), Prefab.Instantiate("Zone"), Prefab.Instantiate("Lift"))
On.CollisionExit().Do(Debug.Log("never"))
On.Update().Do(Object.First("Zone").Do(Physics.AddForce(1, 1)))
--> (0, 0)
