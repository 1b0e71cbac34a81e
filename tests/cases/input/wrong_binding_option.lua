--! exit 1
--! stderr main.lua:3: error: the binding of an axis has no option 'postive'; did you mean 'positive'?
Input.Axis("Throttle", { postive = "key:W" })
