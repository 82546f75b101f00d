令呪: [令呪, Command Seal]
