local function ear()
  On.Message("Hush").Do(Debug.Log(Object.Self(), Object.Self().Id()))
end
Script("A", ear)
Script("Deaf")
Script("B", ear)
ear()
On.Ready().Do(Prefab.Instantiate("B"), Prefab.Instantiate("Deaf"), Prefab.Instantiate("A"), Prefab.Instantiate("B"))
On.Update().Do(Message.Broadcast("Hush"))
--> Main1
--> A4
--> B2
--> B5
