Script("Cell", function()
  Var.path = List("vector2", 4, { Vector2(1, 2), Vector2(3, 4) })
  On.Ready().Do(Call(function(_, path, words, theirs, gone, n)
    print(#path, path[2].y, words[1], theirs[1], #gone, n)
  end, Var.path, GVar.words, Object.First("Main").Var.marks, Object.Nearest("Cell").Var.path, 9))
end)
GVar.words, Var.marks = List("text", 2, { "a" }), { 5 }
On.Ready().Do(Prefab.Instantiate("Cell"))
--> 2	4	a	5	0	9
