--- Under `--set trace=1`, logs the tick, the object and these values. Otherwise it is no block at all.
---@param ... any
---@return table blocks
return function(...)
  return Game.Arg.trace and Debug.Log(Time.Tick(), " ", Object.Self(), "#", Object.Self().Id(), " ", ...) or {}
end
