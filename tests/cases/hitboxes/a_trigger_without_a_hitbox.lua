--! stderr main.lua:2: warning: 'Main' has no Hitbox, so this On.TriggerEnter never runs
On.TriggerEnter().Do(Debug.Log("never"))
