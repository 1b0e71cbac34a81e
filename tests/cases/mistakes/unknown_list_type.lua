--! exit 1
--! stderr main.lua:3: error: the types are number, bool, text, vector2, vector3, rotation, color and object, not 'vec2'
Var.path = List("vec2", 4)
