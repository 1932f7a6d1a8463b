apiVersion: apps/v1
kind: Deployment
metadata:
  name: spanfill
spec:
  # No `replicas`: the autoscaler owns that number, and each apply would reset it.
  minReadySeconds: 5
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 25%
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Longer than the drain plus SPANFILL_SHUTDOWN_TIMEOUT (20).
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: spanfill
      containers:
        - name: spanfill
          image: spanfill
          ports:
            - name: http
              containerPort: 8000
          env:
            # Nodes keep sending requests for a moment after a pod is told to stop.
            - name: SPANFILL_DRAIN_SECONDS
              value: "5"
            - name: SPANFILL_API_KEY
              valueFrom:
                secretKeyRef:
                  name: spanfill
                  key: api-key
                  optional: true
          # The service starts one worker per CPU of the limit.
          resources:
            requests:
              cpu: "1"
              memory: 384Mi
            limits:
              cpu: "1"
              memory: 512Mi
          startupProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 5
            timeoutSeconds: 2
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: ["ALL"]
          volumeMounts:
            # Workers share their metrics through files here.
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir:
            medium: Memory
            sizeLimit: 64Mi
