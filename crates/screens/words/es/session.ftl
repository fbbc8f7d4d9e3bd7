# Model-translated from English.

on-clipboard = Copiado. Pégalo en un chat, un formulario o un correo.
transfer-offered = Busca { $file } en tus descargas. Puede que una app de chat o una plataforma educativa no lo guarde.
unsaved-title = Hay cosas sin guardar
unsaved-about = Al salir se perderán partidas o cartas. Expórtalas a un archivo, que podrás importar después.
unsaved-exported = Ahora están en { $file }. Podrás importarlo más tarde.
export-unsaved = Exportar partidas y cartas
stay = Quedarse
leave-anyway = Salir de todos modos
no-such-screen = Esa página no se puede abrir aquí.
unsaved-typing = Lo que escribiste para un mazo no se pudo guardar. Quédate y añádelo al mazo o cópialo.
