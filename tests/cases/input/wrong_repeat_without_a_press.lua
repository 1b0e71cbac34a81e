--! exit 1
--! stderr main.lua:3: error: .Repeat needs .IsPressed()
On.Input("Jump").Repeat(1, 1).Do(Debug.Log(1))
