--! exit 1
--! stderr main.lua:3: error: Tree.Task is a node of a tree
On.Update().Do(Tree.Task(Debug.Log("hi")))
