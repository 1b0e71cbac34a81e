--! exit 1
--! stderr main.lua:3: error: On.Update must be called before .Do
On.Update.Do(Debug.Log(1))
