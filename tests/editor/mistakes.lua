-- What the language server must object to, and how. `scripts/lint luals` checks that, and that it passes all else.
local Construction = require "ondo.kits.construction"

Var.hp = 10
Var.velocity = Vector2(0, 0)
local ai = StateMachine("AI")

-- Unknown blocks
On.Update().Do(Transform.Mvoe(Vector2.up)) --! undefined-field
On.Updat().Do() --! undefined-field
On.Update().Do(Instantiate("Shot")) --! undefined-global
On.Update().Do(Construction.Undone()) --! undefined-field

-- Unknown links and methods
On.Input("Jump").IsPressed().Pressed().Do() --! undefined-field
On.Ready().Do(Prefab.Instantiate("Shot").At(Vector2.up).As("shot")) --! undefined-field
On.Ready().Do(Var.hp.Increase(1)) --! undefined-field
On.Ready().Do(Var.velocity.x.Sett(1)) --! undefined-field
On.Ready().Do(Time.Delta().Set(1)) --! undefined-field
On.Ready().Do(Wait((Time.Delta() * 2).Length())) --! undefined-field
On.Ready().Do(Wait((2 * Transform.Position()).Normalized().Below(1))) --! undefined-field
ai.State("Idle").To("Run").If(Var.hp.Is(0)) --! undefined-field
PriorityMachine("Mode").State("Walk", 0).To("Run") --! undefined-field
Action("Jab").Duration(0.3).OnStart(Wait(1)) --! undefined-field

-- Wrong arguments
On.Ready().Do(Wait("long")) --! param-type-mismatch
On.Ready().Do(Transform.Move(5, 2)) --! param-type-mismatch
On.Ready().Do(Prefab.Instantiate("Shot").Facing(Vector2.up).At(Object.Self())) --! param-type-mismatch
On.Input("Fire").HeldFor(Vector2.up).Do() --! param-type-mismatch
On.Ready().Do(If(Var.hp == 0).Then()) --! param-type-mismatch
On.Ready().Do(If(Time.Delta() + 1).Then()) --! param-type-mismatch
On.Ready().Do(Time.Delta()) --! param-type-mismatch
On.Ready().Do(Tween(Var.hp, 0, 1).Ease("smooth")) --! param-type-mismatch
BehaviorTree("Brain").Root(Tree.Sequence(Wait(1))) --! param-type-mismatch
On.Ready().Do(Wait()) --! missing-parameter
On.Ready(Wait(1)).Do() --! redundant-parameter

-- Options
Draw.Circle { radius = "big" } --! assign-type-mismatch
Draw.Sprite { height = 2 } --! missing-fields

-- What nothing runs
Debug.Log("dropped") --! discard-returns
On.Input("Jump").IsPressed() --! discard-returns

-- Inside Call
On.Ready().Do(Call(function(self)
  self.Var.hp = self.Var.hp + World.GVar.bonus + self.Position().Length()
  self.hurt() --! undefined-field
  World.Spawn("Shot") --! undefined-field
  self.IsKind(5) --! param-type-mismatch
end))
