--! exit 1
--! stderr main.lua:3: error: an input event takes only one of
On.Input("Jump").IsPressed().IsReleased().Do(Debug.Log(1))
