--! stderr main.lua:2: warning:
On.Update().Do(Transform.Move(Input.Value() * 5), Debug.Log(Input.Value(), " ", Input.Value().x, " ",
  Input.Value() + Vector2(1, 2), " ", Transform.Position()))
--> 0 0 (1, 2) (0, 0)
