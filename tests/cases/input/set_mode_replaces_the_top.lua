--! at 1 key Space down
--! at 1 key J down
--! at 1 key D down
Input.Mode("A", { "Jump" })
Input.Mode("B", { "Fire" })
On.Ready().Do(Input.PopMode(), Input.SetMode("A"), Input.PushMode("A"), Input.SetMode("B"), Input.PopMode())
On.Update().Do(Debug.Log(Input.IsHeld("Jump"), " ", Input.IsHeld("Fire"), " ", Input.IsHeld("Move")))
--> true false false
