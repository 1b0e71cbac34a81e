On.After(0).Do(Debug.Log("after"))
On.Update().Do(Debug.Log("update"))
On.Every(0).Do(Debug.Log("every"))
On.Update().Do(Debug.Log("again"))
--> after
--> update
--> every
--> again
