--! exit 1
--! stderr main.lua:3: error: unknown input action 'Jmup'; did you mean 'Jump'?
On.Input("Jmup").Do(Debug.Log(Input.Value()))
