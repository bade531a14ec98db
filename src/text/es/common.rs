use crate::text::phrases::CommonText;

pub const TEXT: CommonText = CommonText {
    home: "Recreo: inicio",
    games: "Juegos",
    pages: "Páginas de este juego",
    settings: "Ajustes",
    odds: "Probabilidades",
    play: "Jugar",
    resume: "Continuar",

    welcome: "¿A qué jugamos?",
    promise: "Tres juegos y sus probabilidades exactas. No pide cuenta, no te rastrea y funciona sin conexión.",

    more: "Más",
    how_to_play: "Cómo se juega",
    sound: "Sonido",
    read_aloud: "Leer cada jugada en voz alta",
    cancel: "Cancelar",
    close: "Cerrar",
    undo: "Deshacer",
    redo: "Rehacer",
    stop: "Detener",
    new_game: "Nueva partida",
    play_again: "Jugar de nuevo",
    start: "Empezar",

    share: "Compartir",
    send: "Enviar",
    link: "Enlace",
    text: "Texto",
    copy_link: "Copiar enlace",
    copy_text: "Copiar texto",
    copied: "Copiado.",
    not_copied: "El navegador no deja copiarlo. Selecciónalo y cópialo a mano.",
    share_picture: "Compartir o guardar la imagen",
    no_picture: "Este navegador no pudo crear la imagen.",
    print: "Imprimir",
    download: "Descargar",
    download_csv: "Descargar CSV",
    csv_separator: "Separar las celdas de un archivo CSV",
    csv_commas: "con comas",
    csv_semicolons: "con punto y coma",
    as_table: "Ver como tabla",
    previous_page: "Página anterior",
    next_page: "Página siguiente",
    page_of: |page, pages| format!("{page} de {pages}"),
    file_unreadable: "No se pudo leer el archivo.",

    linked_game: "Esta es otra partida. La tuya sigue guardada.",
    back_to_own: "Volver a mi partida",
    replace_own: "Cambiar a esta partida",

    not_saving: "Tus partidas no se están guardando: el almacenamiento del navegador está bloqueado o lleno. Puedes seguir jugando.",
    storage_cleared: "Se borró el almacenamiento del navegador. Tus partidas siguen en esta página, y tu próxima jugada las vuelve a guardar.",
    saved_again: "Se borró el almacenamiento del navegador con la página abierta. Tus partidas se volvieron a guardar.",
    download_backup: "Descargar un respaldo",
    discard: "Descartar",
    discard_warning: "Los datos que quedaron aparte se borrarán para siempre.",
    damaged_save: |what| {
        format!(
            "{what}: hay datos guardados que están dañados y no se pudieron abrir. Quedaron aparte, intactos."
        )
    },
    newer_save: |what| {
        format!("{what}: hay datos guardados por una versión más nueva de Recreo. Quedaron aparte, intactos.")
    },
    set_aside_save: |what| {
        format!(
            "{what}: hay otros datos guardados aparte. Si los abres, los actuales quedarán aparte en su lugar."
        )
    },
    open_save: "Abrirlos",

    unknown_page: "Esa página no existe, así que aquí tienes los juegos.",
    link_too_long: |max| format!("El enlace no se usó: un enlace puede tener hasta {max} caracteres."),
    bad_param: |name, value, why| format!("No se puede usar «{name}={value}» en el enlace. {why}"),
    not_one_of: |choices| format!("Debe ser uno de estos: {choices}."),
    out_of_range: |min, max| format!("Debe ser un número entero de {min} a {max}."),
    not_a_date: "Debe ser una fecha, como 2026-03-14.",
    name_too_long: |max| format!("Un nombre puede tener hasta {max} caracteres."),
    text_too_long: |max| format!("Ese texto es demasiado largo: el límite es de {max} caracteres."),
};
