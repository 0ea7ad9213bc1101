; Version 50 falls back to inference.
; jvm: returns
; verdict: proven
; version: 50
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  goto End
End:
  return
.end method
