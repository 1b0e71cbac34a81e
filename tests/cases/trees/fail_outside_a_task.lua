--! exit 1
--! stderr main.lua:3: error: Tree.Fail() belongs among the blocks of a Tree.Task
On.Update().Do(Tree.Fail())
