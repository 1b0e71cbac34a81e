--! stderr main.lua:2: warning: nothing runs this Debug.Log; inside Call, pass it to self.Do(...)
On.Update().Do(Call(function() Debug.Log("lost") end))
