use crate::text::phrases::SystemsText;

pub const TEXT: SystemsText = SystemsText {
    title: "Sistemas de apuestas",
    plan: |bet, stake, start, target, spins| {
        format!(
            "Cinco personas se sientan con {start} cada una y hacen la misma apuesta ({bet}), empezando con {stake}. Cada una se retira al llegar a {target}, cuando su sistema le pide más de lo que le queda, o después del giro {spins}."
        )
    },
    most_spins: "Giros, como máximo",

    each_loses: "En promedio, los cinco sistemas pierden la misma parte de lo que apuestan:",
    endings: "Cómo termina cada sistema",
    out_of_spins: "Agota los giros",

    compared: "Los cinco sistemas, con cifras exactas",
    system: "Sistema",
    reach: "Llega a la meta",
    bust: "Quiebra",
    ahead: "Termina ganando",
    mean_final: "Saldo final promedio",
    mean_staked: "Promedio apostado",
    share_lost: "Parte que pierde",
    terms: "Quebrar es no poder cubrir la siguiente apuesta del sistema, aunque quede dinero. Terminar ganando es irse con más que al empezar.",

    lesson: "Un sistema cambia cómo pierdes, no la parte que pierdes.",
    lesson_figures: |least, most, share| {
        format!(
            "En promedio, {least}, mientras que {most}. En ambos casos, y en los otros tres, es el {share} de lo apostado."
        )
    },
    on_average: |system, staked, loss| format!("con {system} apuestas {staked} y pierdes {loss}"),
    fair_lesson: |start| {
        format!(
            "Esta mesa no se queda con nada, así que los cinco pierden el 0% de lo apostado y terminan con {start} en promedio."
        )
    },

    flat: "Monto fijo",
    flat_rule: "El mismo monto en cada giro, pase lo que pase.",
    martingale: "Martingala",
    martingale_rule: "Si pierdes, doblas. Si ganas, vuelves al monto inicial.",
    dalembert: "D’Alembert",
    dalembert_rule: "Si pierdes, le sumas a tu apuesta el monto inicial. Si ganas, se lo restas.",
    fibonacci: "Fibonacci",
    fibonacci_rule: "Si pierdes, avanzas en la serie de 1, 1, 2, 3, 5… montos. Si ganas, retrocedes dos lugares.",
    paroli: "Paroli",
    paroli_rule: "Si ganas, doblas. Si pierdes, o tras ganar tres veces seguidas, vuelves al monto inicial.",

    finals: "Dónde terminan las sesiones",
    final_from: "Saldo final, desde",
    samples: "Algunas sesiones de muestra",
    run: |number| format!("Sesión {number}"),
    other_runs: "Otras sesiones",
    samples_about: |seed| format!("Semilla {seed}. Con ella salen los mismos números en todos los sistemas."),
    method: "Ninguna cifra de la tabla viene de una muestra. La siguiente apuesta depende solo del saldo y del lugar alcanzado en la serie del sistema, así que la probabilidad de cada una de esas combinaciones se lleva de un giro al siguiente, hasta que todas las sesiones terminan. No se aplica el límite de la mesa.",
};
