--! exit 1
--! stderr main.lua:3: error: Object.Destroy needs its parentheses
On.Update().Do(Object.Destroy)
