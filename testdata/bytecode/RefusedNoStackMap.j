; Version 51 needs a stack map.
; jvm: java.lang.VerifyError
; verdict: invalid
; version: 51
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  goto End
End:
  return
.end method
