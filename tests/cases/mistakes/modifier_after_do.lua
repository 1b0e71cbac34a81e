--! exit 1
--! stderr main.lua:4: error: nothing can follow .Do(...); .Restart goes before it
On.Update().Do(Wait(1))
  .Restart()
