-- Prints tables of measurements, and at the end each figure beside its goal.
local report = {}

---@class Goal one of these
---@field at_least number?
---@field at_most number?
---@field aim boolean? it is wished for, and not required

---@type { subject: string, value: number, goal: Goal }[]
local held = {}
local last_heading

--- A time that is not above zero was lost in the noise of start-up.
---@param value any
---@return string
local function figure(value)
  if math.type(value) ~= "float" then return tostring(value or "-") end
  if not (value > 0 and value < math.huge) then return "too short" end
  return (value < 0.1 and "%.3f" or value < 10 and "%.2f" or "%.1f"):format(value)
end

--- Integers and text are printed as they are, floats to a few digits, and false as a dash.
---@param name string
---@param cells any[]
function report.row(name, cells)
  local line = ("%-11s"):format(name)
  for _, cell in ipairs(cells) do line = line .. (" %9s"):format(figure(cell)) end
  print(line)
end

--- Starts a table, unless it is the one being printed.
---@param text string
---@param columns string[]?
function report.heading(text, columns)
  if text == last_heading then return end
  print((last_heading and "\n" or "") .. text)
  last_heading = text
  if columns then report.row("", columns) end
end

--- Holds a figure to a goal, for the last table.
---@param subject string
---@param value number
---@param goal Goal
function report.hold(subject, value, goal) held[#held + 1] = { subject = subject, value = value, goal = goal } end

function report.goals()
  if #held == 0 then return end
  report.heading("Goals")
  local missed = { must = 0, aim = 0 }
  for _, entry in ipairs(held) do
    local value, goal = entry.value, entry.goal
    local sort, bound = goal.aim and "aim" or "must", goal.at_least and "at least" or "at most"
    local met = value > 0 and value >= (goal.at_least or 0) and value <= (goal.at_most or math.huge)
    missed[sort] = missed[sort] + (met and 0 or 1)
    local wanted = ("%-4s %-8s %.3g"):format(sort, bound, goal.at_least or goal.at_most)
    print(("%-58s %9s   %s"):format(entry.subject, figure(value), met and wanted or ("%-20s MISSED"):format(wanted)))
  end
  print(("Of %d goals, %d musts and %d aims were missed."):format(#held, missed.must, missed.aim))
end

return report
