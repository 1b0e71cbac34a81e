--! ticks 6
--! at 1 key Right Ctrl down
--! at 2 key S down
--! at 2 key S up
--! at 3 key Left Shift down
--! at 4 key S down
--! at 4 key S up
--! at 5 key Right Ctrl up
--! at 6 key S down
Input.Button("Save", "key:Ctrl+S")
Input.Button("SaveAs", "key:Ctrl+Shift+S")
for _, name in ipairs { "Save", "SaveAs", "Move" } do
  On.Input(name).IsPressed().Do(Debug.Log(name, " ", Time.Tick()))
end
--> Save 2
--> SaveAs 4
--> Move 6
