-- Builds and targets in random games; quirks.lua describes the fields.

local builds = { blocks = {}, arguments = {}, events = {} }

--- They load only in a game that has parts.
for name in ([[Build.Save Build.Load Build.LoadFile Build.Remember Build.Restore Build.Exists Build.IsLoading
  Build.Progress Build.PartId Build.Cause Target.Load Target.LoadFile Target.Capture Target.Clear Target.Count
  Target.CorrectCount Target.ExtraCount Target.IsComplete Target.IsCorrect Target.Script Target.Position
  Target.Rotation Target.Match]]):gmatch("%S+") do
  builds.blocks[name] = { by_hand = true }
end

function builds.top_level() return "" end
function builds.script() return "" end

return builds
