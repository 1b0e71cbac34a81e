--! exit 1
--! stderr main.lua:4: error: 'Tranform' is not declared; did you mean 'Transform'?
On.Update().Do(
  Tranform.Move(Vector2.up)
)
