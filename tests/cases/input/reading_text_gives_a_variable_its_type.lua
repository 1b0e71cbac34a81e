--! at 1 text Rex
--! at 1 key Return down
On.Ready().Do(Input.ReadText(Local.name, 8), Debug.Log(Local.name))
--> Rex
