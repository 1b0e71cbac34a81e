--! exit 1
--! stderr main.lua:3: error: unknown control 'key:Spcae'; did you mean 'key:Space'?
Input.Button("Use", "key:Spcae")
